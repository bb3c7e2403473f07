config = configuration_data()
config.set_quoted('AC_VERSION', meson.project_version())
config.set_quoted('AC_APP_ID', app_id)
config.set_quoted('AC_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('AC_LIBEXECDIR', get_option('prefix') / get_option('libexecdir'))
configure_file(output: 'config.h', configuration: config)

src_includes = include_directories('.')

subdir('base')
subdir('view')
subdir('tiler')
subdir('render')
subdir('app')
