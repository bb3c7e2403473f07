formats_lib = static_library('formats', files('letterhead.c'), dependencies: umpire_dep)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: umpire_dep)
