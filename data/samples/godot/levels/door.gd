extends Area2D

@export var target: PackedScene


func enter() -> void:
	get_tree().change_scene_to_packed(target)
