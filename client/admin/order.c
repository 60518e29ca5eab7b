#include "client/admin/order.h"

#include <stdlib.h>
#include <string.h>

#include "client/admin/report.h"
#include "client/admin/search.h"
#include "client/net/errand.h"
#include "client/output/print.h"
#include "client/words/language.h"

static bool only_reads(AdminAction action) {
    return action == ADMIN_WHO || action == ADMIN_ROOMS || action == ADMIN_BANS ||
           action == ADMIN_EXPORT;
}

static const AdminReport *ask(Errand *errand, AdminRequest request) {
    const Message *reply = (only_reads(request.action) ? errand_ask : errand_ask_once)(
        errand, (Request){REQUEST_ADMIN, .body.admin = request}, MESSAGE_ADMIN);
    return reply ? &reply->body.admin : NULL;
}

// Turns the request's target from a name into an id.
static bool find_target(Errand *errand, AdminRequest *request, PersonSearch *search) {
    AdminRequest who = {.key = request->key, .action = ADMIN_WHO};
    *search = (PersonSearch){.typed = request->target};
    do {
        const AdminReport *page = ask(errand, who);
        if (!page)
            return false;
        for (int i = 0; i < page->people.count; i++)
            person_search_add(search, &page->people.items[i]);
        who.after = page->next;
    } while (who.after);
    request->target = person_search_target(search);
    if (!request->target)
        return errand_fail(
            errand, phrase_of(_("Several people are called %s. Give an id from gato admin who."),
                              search->typed)
                        .text);
    return strlen(request->target) <= MAX_ID_BYTES ||
           errand_fail(errand, _(cause_sentence(CAUSE_UNKNOWN_PLAYER)));
}

static bool carry_out(Errand *errand, AdminRequest request, AdminOutput *output) {
    PersonSearch search;
    if (request.target && request.action != ADMIN_UNBAN && !find_target(errand, &request, &search))
        return false;
    do {
        const AdminReport *page = ask(errand, request);
        if (!page)
            return false;
        admin_output_add(output, page);
        request.after = page->next;
    } while (request.after);
    return true;
}

int admin_order_run(const AdminOrder *order) {
    LinkSettings settings = {.address = order->common.server,
                             .ca_file = order->common.ca_file,
                             .name = "gato admin",
                             .admin_key = order->key.text};
    Errand *errand = errand_start(&settings, "admin");
    AdminRequest request = order->request;
    request.key = order->key.text;
    AdminOutput output = {0};
    bool is_done = carry_out(errand, request, &output)
                       ? admin_output_show(&output, &request, order->csv_file)
                       : print_problem(phrase_of("%s", errand_problem(errand)));
    admin_output_free(&output);
    errand_end(errand);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
