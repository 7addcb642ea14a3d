extends Node

var lanterns_lit := 0
