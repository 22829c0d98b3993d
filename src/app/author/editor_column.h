// Turns a column of a cart's P8SCII code into the column that an editor shows.
#ifndef TP8_APP_AUTHOR_EDITOR_COLUMN_H
#define TP8_APP_AUTHOR_EDITOR_COLUMN_H

#include "host/settings.h"

// Both columns count from 1. The editor's is in Unicode characters.
int32_t editor_column(const struct host_settings *host, struct cart_place place, int32_t column);

#endif
