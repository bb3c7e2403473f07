/* XML from outside, parsed so that it can name no other file or address and cannot swell. Names are compared without
 * their namespace, since real files bind those in every possible way. */
#pragma once

#include "base/error.h"

#include <libxml/tree.h>

#define AC_XML_MAX_DEPTH 100

/* Refuses a document that declares entities, or is nested deeper than AC_XML_MAX_DEPTH. It then has a root. */
xmlDoc *ac_xml_parse (GBytes *bytes, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

/* Each of these takes NULL for a node that is missing. */
bool ac_xml_is (const xmlNode *node, const char *name);
const xmlNode *ac_xml_child (const xmlNode *parent, const char *name);

/* The first element called `name` among `node` and those after it; any element if `name` is NULL. */
const xmlNode *ac_xml_next (const xmlNode *node, const char *name);

#define AC_EACH_ELEMENT(child, parent, name)                                                                           \
  for (const xmlNode *(child) = ac_xml_child (parent, name); child; (child) = ac_xml_next ((child)->next, name))

/* Copies, to be freed with g_free, or NULL. Text keeps the space around it. */
char *ac_xml_text (const xmlNode *node);
char *ac_xml_attribute (const xmlNode *node, const char *name);
