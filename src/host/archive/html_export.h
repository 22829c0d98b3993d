// Reads the carts out of an HTML export's script, as data: none of the script is run.
#ifndef TP8_HOST_ARCHIVE_HTML_EXPORT_H
#define TP8_HOST_ARCHIVE_HTML_EXPORT_H

#include "base/lines.h"
#include "host/archive/members.h"

// Whether the file is such a script, or a page that has the script in it.
bool html_export_recognise(const struct file_contents *file);
bool html_export_read(struct archive *archive, const struct file_contents *file,
                      struct problem *problem);

// Takes the next name of a script, in or below the page's folder, off `page`. False at the end.
bool html_export_next_script(struct span *page, struct path *name);

#endif
