store_lib = static_library('store', files('backups.c', 'copies.c', 'journal.c', 'migrations.c', 'outline.c', 'pictures.c', 'post.c', 'sql.c', 'steps.c', 'store.c'),
  dependencies: [model_dep, dependency('sqlite3', version: '>= 3.32')])
store_dep = declare_dependency(link_with: store_lib, dependencies: model_dep)
