<?xml version="1.0" encoding="UTF-8"?>
<!-- The types that shared-mime-info lacks. It has Godot's and DOT. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-levelscope-room">
    <comment>Levelscope room</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.room.json"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled JSON map</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
  <mime-type type="application/x-ldtk-project">
    <comment>LDtk project</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ldtk"/>
  </mime-type>
  <mime-type type="application/x-source-bsp">
    <comment>Compiled Source map</comment>
    <magic><match type="string" offset="0" value="VBSP"/></magic>
    <glob pattern="*.bsp"/>
  </mime-type>
  <mime-type type="application/x-source-vmf">
    <comment>Hammer map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.vmf"/>
  </mime-type>
</mime-info>
