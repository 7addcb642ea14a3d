translations = i18n.gettext('levelscope',
  preset: 'glib',
  args: ['--add-comments=Translators', '--add-location=file'],
)[0]
