upfront_ui_sources += files()
