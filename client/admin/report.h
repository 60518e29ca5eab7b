// What the server's answers to the host add up to, page by page.
#pragma once

#include "client/output/grid.h"
#include "protocol/messages.h"

// Zeroed, it is empty.
typedef struct {
    TextGrid table;
    Buffer csv;
} AdminOutput;

void admin_output_add(AdminOutput *output, const AdminReport *page);

// Prints the table, saves the CSV, or says that the action is done. False after a message.
bool admin_output_show(AdminOutput *output, const AdminRequest *done, const char *csv_file);

void admin_output_free(AdminOutput *output);
