class_name Lantern
extends PointLight2D

var bearer: Hero


func light() -> void:
	enabled = true
	Journal.lanterns_lit += 1
