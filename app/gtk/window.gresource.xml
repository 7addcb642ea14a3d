<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/levelscope/Levelscope">
    <file>ls-contents-pane.ui</file>
    <file>ls-details-pane.ui</file>
    <file>ls-export-dialog.ui</file>
    <file>ls-page.ui</file>
    <file>ls-problem-pane.ui</file>
    <file>ls-progress.ui</file>
    <file>ls-start-page.ui</file>
    <file>ls-window.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/app/levelscope/Levelscope/icons/scalable/actions">
    <file alias="ls-deps-symbolic.svg">icons/ls-deps-symbolic.svg</file>
    <file alias="ls-layers-symbolic.svg">icons/ls-layers-symbolic.svg</file>
    <file alias="ls-room-symbolic.svg">icons/ls-room-symbolic.svg</file>
    <file alias="ls-table-symbolic.svg">icons/ls-table-symbolic.svg</file>
  </gresource>
  <gresource prefix="/app/levelscope/Levelscope/icons/scalable/apps">
    <file>app.levelscope.Levelscope.svg</file>
  </gresource>
</gresources>
