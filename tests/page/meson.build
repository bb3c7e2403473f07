page_fixtures = static_library('page-fixtures', 'printout.c', 'sheets.c', dependencies: render_dep)

test('pages',
  executable('test-pages', 'test-pages.c', link_with: page_fixtures, dependencies: render_dep),
  protocol: 'tap', suite: 'page', timeout: 300,
)
test('page-tables',
  executable('test-page-tables', 'test-tables.c', link_with: page_fixtures, dependencies: render_dep),
  protocol: 'tap', suite: 'page', timeout: 300,
)
test('print-name',
  executable('test-print-name', 'test-print-name.c', 'sheets.c', '../../src/app/print/print-name.c',
    dependencies: office_dep),
  protocol: 'tap', suite: 'page',
)
