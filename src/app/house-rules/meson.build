house_rules_sources = files('house-rules-dialog.c', 'house-rules-file.c', 'rows-editor.c')
