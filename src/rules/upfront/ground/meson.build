upfront_sources += files('stub.c')
