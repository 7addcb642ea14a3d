class_name Hero
extends CharacterBody2D

var lantern: Lantern
