<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.levelscope.Levelscope" path="/app/levelscope/Levelscope/">
    <key name="window-size" type="(ii)">
      <default>(1360, 820)</default>
      <summary>Width and height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="lists-width" type="i">
      <default>280</default>
      <summary>Width of the problems and contents</summary>
    </key>
    <key name="details-width" type="i">
      <default>300</default>
      <summary>Width of the details</summary>
    </key>
    <key name="show-lists" type="b">
      <default>true</default>
      <summary>Whether the problems and contents are shown</summary>
    </key>
    <key name="show-details" type="b">
      <default>true</default>
      <summary>Whether the details are shown</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light, dark, or as the system has it</summary>
    </key>
    <key name="layers" type="a{sv}">
      <default>{}</default>
      <summary>Layers that were switched on or off, by their id</summary>
    </key>
    <key name="recent-paths" type="aay">
      <default>[]</default>
      <summary>Files and folders that were opened, the latest first</summary>
    </key>
    <key name="export-folder" type="ay">
      <default>b''</default>
      <summary>The folder to which a picture was last exported</summary>
    </key>
    <key name="file-options" type="a(ayua{sv})">
      <default>[]</default>
      <summary>The options chosen for a path in a kind of view, the latest first</summary>
    </key>
  </schema>
</schemalist>
