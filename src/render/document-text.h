/* A document as plain text, for a message or a screen reader. */
#pragma once

#include "view/document.h"

/* Lines are wrapped for e-mail. Maps and drawings are left out, but not what stands beside them. */
char *ac_document_to_text (const AcDocument *document);
