<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/levelscope/Levelscope/bundles">
    <file>ls-bundles-toolbar.ui</file>
    <file>ls-install-dialog.ui</file>
  </gresource>
</gresources>
