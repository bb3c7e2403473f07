house_rules_sources = files('house-rules-dialog.c', 'rows-editor.c')
