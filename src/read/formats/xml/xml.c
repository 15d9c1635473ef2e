#include "read/formats/xml/xml.h"

#include "read/arriving.h"
#include "read/formats/xml/plain.h"

#include <expat.h>

_Static_assert(XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 4,
               "only Expat 2.4 and later bound the expansion of entities");

enum {
    SMALLEST_FEED = 64,
    USUAL_FEED = 64 << 10,
    LARGEST_FEED = 256 << 20
};

/* Enough of XML to tell it from other text. Expat does the parsing. */
static const wnd_lexicon lexicon = {.bytes = {[' '] = WND_SPACE,
                                              ['\t'] = WND_SPACE,
                                              WND_LINE_ENDS,
                                              ['_'] = WND_LETTER,
                                              ['-'] = WND_LETTER,
                                              ['.'] = WND_LETTER,
                                              [':'] = WND_LETTER},
                                    .narrow_words = true,
                                    .ends_at_zero = true};

/* It replaces the file's own. In a document that does not stand alone, Expat drops an unknown
 * entity from a name without a word. */
static const char declaration[] = "<?xml version='1.0' standalone='yes'?>";

typedef struct parser {
    wnd_reader *reader;
    const wnd_xml_visitor *visitor;
    XML_Parser expat;
    const char *body; /* What follows the declaration. */
    wnd_buffer root_prefix;
    size_t declarations;
    size_t bypassed;     /* Bytes of the body that Expat was not given. */
    const char *tag_end; /* Of the last tag that it reported. */
    size_t depth;
    wnd_element open[WND_MAX_NESTING + 1]; /* By depth. */
} parser;

static const char *skip_spaces(const char *at)
{
    return wnd_skip_space(&lexicon, at, NULL);
}

static wnd_span name_at(const char *at)
{
    return wnd_span_between(at, wnd_is_digit(*at) ? at : wnd_word_end(&lexicon, at, NULL));
}

static wnd_span without_prefix(wnd_span name)
{
    const char *colon = memchr(name.text, ':', name.length);
    return colon ? wnd_span_between(colon + 1, wnd_span_end(name)) : name;
}

static bool starts(const char *at, const char *prefix)
{
    return strncasecmp(at, prefix, strlen(prefix)) == 0;
}

static const char *skip_past(const char *at, const char *mark)
{
    const char *found = strstr(at, mark);
    return skip_spaces(found ? found + strlen(mark) : at + strlen(at));
}

/* As in <svg width="1">. */
static bool is_tag_with_attribute(const char *at)
{
    if (*at != '<' || name_at(at + 1).length == 0)
        return false;
    const wnd_span attribute = name_at(skip_spaces(wnd_span_end(name_at(at + 1))));
    at = skip_spaces(wnd_span_end(attribute));
    return attribute.length > 0 && *at == '=' && strspn(skip_spaces(at + 1), "\"'") > 0;
}

/* Names such as <s> and <init> begin edge lists too, so a bare tag alone proves nothing. */
static bool is_bare_root(wnd_span text, wnd_span name)
{
    if (name.length == 0 || *wnd_span_end(name) != '>')
        return false;
    const char *const child = skip_spaces(wnd_span_end(name) + 1);
    if (is_tag_with_attribute(child))
        return true;
    const char *const last = memrchr(text.text, '<', text.length);
    if (*child != '<' || last[1] != '/' || !wnd_span_equal(name_at(last + 2), name))
        return false;
    const char *before = last - 1;
    while (wnd_space_at(&lexicon, before))
        before--;
    return *before == '>';
}

bool wnd_looks_like_xml(wnd_reader *reader, wnd_span *root)
{
    const wnd_span text = wnd_text_span(reader->text);
    const char *at = skip_spaces(text.text);
    bool certain = false;
    while (starts(at, "<?") || starts(at, "<!--")) {
        certain = certain || starts(at, "<?xml") || at[1] == '!';
        at = skip_past(at, at[1] == '?' ? "?>" : "-->");
    }
    if (starts(at, "<!DOCTYPE")) {
        *root = without_prefix(name_at(skip_spaces(at + strlen("<!DOCTYPE"))));
        return true;
    }
    const wnd_span name = *at == '<' ? name_at(at + 1) : (wnd_span){at, 0};
    *root = without_prefix(name);
    return certain || wnd_is_among(*root, "graphml gexf") || is_tag_with_attribute(at) ||
           is_bare_root(text, name);
}

static bool check_root(const parser *xml, const char *at, wnd_span root)
{
    wnd_reader *reader = xml->reader;
    if (wnd_span_is_caseless(root, xml->visitor->root))
        return true;
    if (wnd_is_among(root, "graphml gexf"))
        return wnd_refuse_at(reader, at, "this is not %s; read it with --format %s",
                             xml->visitor->root, WND_SHOW(root));
    if (wnd_span_is_caseless(root, "html"))
        return wnd_refuse_at(reader, at, "this is a web page; download the raw file instead");
    if (wnd_span_is(root, "bom"))
        return wnd_refuse_at(reader, at,
                             "this is CycloneDX in XML, which wend does not read; make JSON of it "
                             "with cyclonedx convert --input-file FILE --output-format json");
    if (wnd_span_is(root, "project"))
        return wnd_refuse_at(reader, at,
                             "this looks like a pom.xml, which wend does not read; give wend the "
                             "output of mvn dependency:tree");
    return wnd_refuse_at(reader, at,
                         "this is XML that begins with <%s>, which is neither GraphML nor GEXF; "
                         "export it as one of them, or as an edge list",
                         WND_SHOW(root));
}

/* Expat gives its allocator no context, so this holds the job for the length of one parse. */
static _Thread_local wnd_job *parsing_job;

static void *allocate(size_t size)
{
    return wnd_alloc(parsing_job, size, 1);
}

static void *reallocate(void *data, size_t size)
{
    return data ? wnd_resize(parsing_job, data, size, 1) : allocate(size);
}

static void release(void *data)
{
    wnd_free(parsing_job, data);
}

static const char *place(const parser *xml)
{
    const int64_t index = XML_GetCurrentByteIndex(xml->expat) - (int64_t)strlen(declaration);
    const size_t length = wnd_text_from(xml->reader, xml->body).length;
    return xml->body + WND_MIN((size_t)WND_MAX(index, 0) + xml->bypassed, length);
}

static void stop_unless(const parser *xml, bool fine)
{
    if (!fine)
        XML_StopParser(xml->expat, XML_FALSE);
}

static bool open_element(parser *xml, const char *at, wnd_span name, const char **attributes)
{
    if (xml->depth == WND_MAX_NESTING)
        return wnd_refuse_nesting(xml->reader, at);
    wnd_element *element = &xml->open[++xml->depth];
    *element = (wnd_element){
        .at = at, .name = without_prefix(name), .attributes = attributes, .depth = xml->depth};
    const wnd_span prefix = wnd_span_between(name.text, element->name.text);
    if (xml->depth == 1 && !wnd_buffer_add(xml->reader->job, &xml->root_prefix, prefix))
        return false;
    element->foreign = !wnd_span_equal(prefix, wnd_buffer_span(&xml->root_prefix));
    return (xml->depth > 1 || check_root(xml, element->at, element->name)) &&
           xml->visitor->open(xml->visitor->context, element);
}

static bool close_element(parser *xml, wnd_span name)
{
    wnd_element *element = &xml->open[xml->depth--];
    element->name = without_prefix(name);
    element->attributes = NULL;
    return xml->visitor->close(xml->visitor->context, element);
}

static bool add_text(const parser *xml, wnd_span text)
{
    wnd_buffer *wanted = xml->open[xml->depth].text;
    return !wanted || wnd_buffer_add(xml->reader->job, wanted, text);
}

/* Expat may still call a handler after it has been stopped. */
static void on_start(void *data, const char *name, const char **attributes)
{
    parser *xml = data;
    const char *const at = place(xml);
    xml->tag_end = at + XML_GetCurrentByteCount(xml->expat);
    if (wnd_job_ok(xml->reader->job))
        stop_unless(xml, open_element(xml, at, wnd_span_of(name), attributes));
}

static void on_end(void *data, const char *name)
{
    parser *xml = data;
    xml->tag_end = place(xml) + XML_GetCurrentByteCount(xml->expat);
    if (wnd_job_ok(xml->reader->job))
        stop_unless(xml, close_element(xml, wnd_span_of(name)));
}

static void on_text(void *data, const char *text, int length)
{
    const parser *xml = data;
    if (wnd_job_ok(xml->reader->job))
        stop_unless(xml, add_text(xml, (wnd_span){text, (size_t)length}));
}

/* Expat recurses through entities, and goes over every declared attribute at each tag. */
static void count_declaration(parser *xml)
{
    if (++xml->declarations > WND_MAX_NESTING)
        stop_unless(xml, wnd_refuse_at(xml->reader, place(xml),
                                       "the DOCTYPE is past the limit of 256 entities and "
                                       "attributes; expand them with `xmllint --noent --dropdtd`"));
}

static void on_entity(void *data, const char *name, int is_parameter, const char *value, int length,
                      const char *base, const char *system_id, const char *public_id,
                      const char *notation)
{
    (void)name, (void)is_parameter, (void)value, (void)length;
    (void)base, (void)system_id, (void)public_id, (void)notation;
    count_declaration(data);
}

static void on_attribute_list(void *data, const char *element, const char *name, const char *type,
                              const char *fallback, int required)
{
    (void)element, (void)name, (void)type, (void)fallback, (void)required;
    count_declaration(data);
}

static int on_external_entity(XML_Parser expat, const char *context, const char *base,
                              const char *system_id, const char *public_id)
{
    (void)expat, (void)context, (void)base, (void)system_id, (void)public_id;
    return XML_STATUS_ERROR;
}

static bool refuse_fault(const parser *xml)
{
    wnd_reader *reader = xml->reader;
    const char *const at = place(xml);
    const enum XML_Error fault = XML_GetErrorCode(xml->expat);
    switch (fault) {
    case XML_ERROR_NO_ELEMENTS:
    case XML_ERROR_UNCLOSED_TOKEN:
    case XML_ERROR_UNCLOSED_CDATA_SECTION:
        return wnd_refuse_at(reader, at, "the XML is cut short; fetch or write the file again");
    case XML_ERROR_EXTERNAL_ENTITY_HANDLING:
    case XML_ERROR_ATTRIBUTE_EXTERNAL_ENTITY_REF:
        return wnd_refuse_at(reader, at,
                             "an entity stands for another file, which is never opened; put its "
                             "text here");
    case XML_ERROR_UNDEFINED_ENTITY:
        return wnd_refuse_at(reader, at,
                             "an entity is not declared in this file; write the character itself, "
                             "or &amp; for an ampersand");
    case XML_ERROR_AMPLIFICATION_LIMIT_BREACH:
        return wnd_refuse_at(reader, at,
                             "entities expand past the limit of 100 times the text; remove them");
    case XML_ERROR_NO_MEMORY:
        return wnd_refuse_at(reader, at, "a tag or comment is too long to parse; shorten it");
    case XML_ERROR_INVALID_TOKEN:
        return wnd_refuse_at(reader, at,
                             "XML does not allow the character at \"%.*s\"; mend the tag, or "
                             "write & as &amp; and < as &lt;",
                             (int)strcspn(WND_SHOW(wnd_span_of(at)), "\r\n"),
                             WND_SHOW(wnd_span_of(at)));
    default:
        return wnd_refuse_at(reader, at, "the XML is damaged (%s); mend it, or write it again",
                             XML_ErrorString(fault));
    }
}

static bool feed(const parser *xml, wnd_span text, bool last)
{
    if (XML_Parse(xml->expat, text.text, (int)text.length, last) == XML_STATUS_OK)
        return wnd_job_ok(xml->reader->job);
    return wnd_job_ok(xml->reader->job) && refuse_fault(xml);
}

static bool move_to(const parser *xml, const char *at)
{
    return wnd_report_place(xml->reader, at) && wnd_read_on(xml->reader, at);
}

static bool take_event(parser *xml, const wnd_xml_event *event)
{
    if (event->kind == WND_XML_START)
        return open_element(xml, event->at, event->text, event->attributes);
    return event->kind == WND_XML_END ? close_element(xml, event->text)
                                      : add_text(xml, event->text);
}

/* Whole elements can be kept from Expat when it has just ended a tag inside the root, unless the
 * DOCTYPE may change their meaning. Returns where the plain ones end. */
static const char *bypass_expat(parser *xml, const char *at)
{
    if (at != xml->tag_end || xml->depth == 0 || xml->declarations > 0)
        return at;
    wnd_plain_xml plain;
    bool going = true;
    for (const char *end = NULL; going && (end = wnd_take_plain_xml(&plain, at)) != NULL;
         at = end) {
        for (size_t i = 0; going && i < plain.count; i++)
            going = take_event(xml, &plain.events[i]);
        going = going && move_to(xml, end);
        xml->bypassed += (size_t)(end - at);
    }
    return at;
}

/* It ends with a tag if it can. Expat scans an unfinished token again at each feed, so feeds must
 * double with that. */
static wnd_span next_feed(const parser *xml, const char *at, size_t least)
{
    const size_t left = wnd_text_from(xml->reader, at).length;
    const size_t unfinished = (size_t)(at - place(xml));
    const size_t length = WND_MIN(WND_MIN(unfinished + least, (size_t)LARGEST_FEED), left);
    const char *const last = memchr(at + length, '>', WND_MIN(left - length, (size_t)USUAL_FEED));
    return wnd_span_between(at, last ? last + 1 : at + length);
}

static bool parse(parser *xml)
{
    XML_SetUserData(xml->expat, xml);
    XML_SetElementHandler(xml->expat, on_start, on_end);
    XML_SetCharacterDataHandler(xml->expat, on_text);
    XML_SetEntityDeclHandler(xml->expat, on_entity);
    XML_SetAttlistDeclHandler(xml->expat, on_attribute_list);
    XML_SetExternalEntityRefHandler(xml->expat, on_external_entity);
    if (!feed(xml, wnd_span_of(declaration), false))
        return false;
    size_t least = SMALLEST_FEED;
    const char *at = xml->body;
    while (*at) {
        const wnd_span piece = next_feed(xml, at, least);
        if (!feed(xml, piece, false))
            return false;
        at = bypass_expat(xml, wnd_span_end(piece));
        least = at > wnd_span_end(piece) ? SMALLEST_FEED : WND_MIN(2 * least, (size_t)USUAL_FEED);
        if (!wnd_job_ok(xml->reader->job) || !move_to(xml, at))
            return false;
    }
    return feed(xml, (wnd_span){at, 0}, true);
}

bool wnd_read_xml(wnd_reader *reader, const wnd_xml_visitor *visitor)
{
    const char *begin = skip_spaces(wnd_text_span(reader->text).text);
    if (*begin != '<')
        return wnd_refuse_at(reader, begin,
                             "this does not begin as XML does; name its --format, such as edges");
    if (starts(begin, "<?xml"))
        begin = skip_past(begin, "?>");
    parser xml = {reader, visitor, .body = begin};

    /* A web page is seldom well-formed as far as its root. */
    wnd_span root;
    if (wnd_looks_like_xml(reader, &root) && wnd_span_is_caseless(root, "html"))
        return check_root(&xml, root.text, root);
    if (!wnd_read_on(reader, wnd_span_end(root)))
        return false;

    static const XML_Memory_Handling_Suite memory = {allocate, reallocate, release};
    wnd_job *const outer = parsing_job; /* A callback may read another graph. */
    parsing_job = reader->job;
    xml.expat = XML_ParserCreate_MM("UTF-8", &memory, NULL);
    const bool done = xml.expat && parse(&xml);
    XML_ParserFree(xml.expat);
    parsing_job = outer;
    return done;
}

wnd_span wnd_attribute(const wnd_element *element, const char *name)
{
    for (const char **pair = element->attributes; *pair; pair += 2)
        if (*pair[0] == *name && strcmp(pair[0], name) == 0)
            return wnd_span_of(pair[1]);
    return (wnd_span){NULL, 0};
}

wnd_span wnd_token_attribute(const wnd_element *element, const char *name)
{
    return wnd_trim(wnd_attribute(element, name));
}
