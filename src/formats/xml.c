#include "formats/xml.h"

#include "base/language.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

typedef struct
{
  bool declares_entity, too_deep;
  int first_bad_line;
} Faults;

static void
refuse_entity (void *data, const xmlChar *name, int type, const xmlChar *public_id, const xmlChar *system_id,
               xmlChar *content)
{
  xmlParserCtxt *parser = data;

  ((Faults *) parser->_private)->declares_entity = true;
  xmlStopParser (parser);
}

static void
start_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int n_namespaces,
               const xmlChar **namespaces, int n_attributes, int n_defaulted, const xmlChar **attributes)
{
  xmlParserCtxt *parser = data;

  if (parser->nodeNr < AC_XML_MAX_DEPTH)
    {
      xmlSAX2StartElementNs (data, name, prefix, uri, n_namespaces, namespaces, n_attributes, n_defaulted, attributes);
      return;
    }
  ((Faults *) parser->_private)->too_deep = true;
  xmlStopParser (parser);
}

static void
stay_silent (void *data, const char *format, ...)
{
}

static xmlDoc *
parse (const char *text, int length, Faults *faults)
{
  xmlParserCtxt *parser = xmlNewParserCtxt ();

  /* Faults of encoding go to this thread's general handler, whatever the options say. */
  xmlSetGenericErrorFunc (NULL, stay_silent);
  parser->_private = faults;
  parser->sax->entityDecl = refuse_entity;
  parser->sax->startElementNs = start_element;
  parser->sax->externalSubset = NULL;

  /* With entities and depth dealt with above, HUGE only lets a long text through. */
  xmlDoc *document = xmlCtxtReadMemory (parser, text, length, NULL, NULL,
                                        XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_HUGE
                                            | XML_PARSE_COMPACT | XML_PARSE_BIG_LINES);
  const xmlError *fault = xmlCtxtGetLastError (parser);
  faults->first_bad_line = fault ? MAX (fault->line, 1) : 1;
  xmlFreeParserCtxt (parser);
  xmlResetLastError ();
  return document;
}

xmlDoc *
ac_xml_parse (GBytes *bytes, GError **error)
{
  gsize length = 0;
  const char *text = g_bytes_get_data (bytes, &length);
  Faults faults = { .first_bad_line = 1 };

  /* Editors leave blank lines above the declaration, which XML forbids. */
  for (; length > 1 && g_ascii_isspace (text[0]) && text[1] != '\0'; length--)
    text++;

  g_autoptr (xmlDoc) document = length > 0 && length <= G_MAXINT ? parse (text, (int) length, &faults) : NULL;
  if (faults.declares_entity)
    (void) ac_fail_file (error, _ ("It declares XML entities, which are not read because they can name other files."));
  else if (faults.too_deep)
    (void) ac_fail_file (error, _ ("Its XML is nested more than %d levels deep."), AC_XML_MAX_DEPTH);
  else if (!document || !xmlDocGetRootElement (document))
    (void) ac_fail_file (error, _ ("Its XML is damaged or incomplete near line %d."), faults.first_bad_line);
  else
    return g_steal_pointer (&document);
  return NULL;
}

bool
ac_xml_is (const xmlNode *node, const char *name)
{
  if (!node || node->type != XML_ELEMENT_NODE)
    return false;

  /* A prefix that was never declared stays in the name. */
  const char *colon = strchr ((const char *) node->name, ':');
  return !name || g_str_equal (colon ? colon + 1 : (const char *) node->name, name);
}

const xmlNode *
ac_xml_next (const xmlNode *node, const char *name)
{
  while (node && !ac_xml_is (node, name))
    node = node->next;
  return node;
}

const xmlNode *
ac_xml_child (const xmlNode *parent, const char *name)
{
  return parent ? ac_xml_next (parent->children, name) : NULL;
}

static char *
adopt (xmlChar *text)
{
  char *copy = g_strdup ((const char *) text);

  xmlFree (text);
  return copy;
}

char *
ac_xml_text (const xmlNode *node)
{
  return node ? adopt (xmlNodeGetContent (node)) : NULL;
}

char *
ac_xml_attribute (const xmlNode *node, const char *name)
{
  return node ? adopt (xmlGetProp (node, (const xmlChar *) name)) : NULL;
}
