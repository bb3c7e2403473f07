project('acetate', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 0.64.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
# Debian's own Python is the one that has the packages which the tests use.
python = find_program('/usr/bin/python3', 'python3')

app_id = 'org.acetate.Acetate'

glib = dependency('glib-2.0', version: '>= 2.74')
gio = dependency('gio-2.0')
json_glib = dependency('json-glib-1.0', version: '>= 1.6')
libm = cc.find_library('m', required: false)

add_project_arguments(
  '-DGETTEXT_PACKAGE="acetate"',
  '-DG_LOG_DOMAIN="Acetate"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wshadow', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wformat=2', '-Wvla', '-Wwrite-strings',
    # Callbacks must take every parameter of their signal, and tables name only the members that they set.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('po')
subdir('resources')
subdir('src')
subdir('data')
subdir('docs')
subdir('src/cli')
subdir('data/man')
subdir('src/app')
subdir('tests')
