#include "client/admin/report.h"

#include "client/output/csv_file.h"
#include "client/output/print.h"
#include "client/words/language.h"
#include "client/words/names.h"

static void start_row(TextGrid *table, const char *headings) {
    if (table->count == 0)
        grid_add_headings(table, headings);
}

static void note_if(bool holds, Phrase *notes, const char *note) {
    if (holds)
        *notes = phrase_of("%s%s%s", notes->text, *notes->text ? ", " : "", note);
}

// A name goes last in its row, so that none can pass for a note or push the other columns aside.
static void add_person(TextGrid *table, const Visitor *person) {
    Phrase rooms = {0};
    for (int i = 0; i < person->rooms.count; i++)
        phrase_add(&rooms, "%s", person->rooms.items[i]);
    Phrase notes = {0};
    note_if(person->host, &notes, _("the host"));
    note_if(person->bot, &notes, _("a bot"));
    note_if(!person->player && !person->host, &notes, _("a guest"));
    note_if(person->muted, &notes, _("chat off"));
    start_row(table, _("Id Address Rooms Notes Name"));
    const char *cells[] = {person->id, person->address, rooms.text, notes.text, person->name};
    for (int i = 0; i < COUNT_OF(cells); i++)
        grid_add(table, "%s", *cells[i] ? cells[i] : "-");
    grid_end_row(table);
}

static const char *word_status(Status status) {
    if (status == STATUS_WAITING)
        return _("waiting for a player");
    return status == STATUS_PLAYING ? _("in play") : _("game over");
}

static void add_room(TextGrid *table, const RoomSummary *room) {
    Phrase notes = phrase_of("%s", word_status(room->status));
    note_if(room->private, &notes, _("not listed"));
    note_if(room->rated, &notes, _("for points"));
    start_row(table, _("Room Board Watching Notes X O"));
    grid_add(table, "%s", room->room);
    grid_add(table, "%s", phrase_rules_named(room->rules).text);
    grid_add(table, "%d", room->spectators);
    grid_add(table, "%s", notes.text);
    grid_add(table, "%s", room->players->x ? room->players->x->name : "-");
    grid_add(table, "%s", room->players->o ? room->players->o->name : "-");
    grid_end_row(table);
}

static void add_ban(TextGrid *table, const BanEntry *ban) {
    start_row(table, _("Id Kind Name"));
    grid_add(table, "%s", ban->id);
    grid_add(table, "%s", ban->address ? _("a whole address") : _("one player"));
    grid_add(table, "%s", ban->name);
    grid_end_row(table);
}

void admin_output_add(AdminOutput *output, const AdminReport *page) {
    for (int i = 0; i < page->people.count; i++)
        add_person(&output->table, &page->people.items[i]);
    for (int i = 0; i < page->rooms.count; i++)
        add_room(&output->table, &page->rooms.items[i]);
    for (int i = 0; i < page->bans.count; i++)
        add_ban(&output->table, &page->bans.items[i]);
    if (page->csv)
        buffer_append_text(&output->csv, page->csv);
}

// What is said when there is no table to show.
static Phrase phrase_outcome(const AdminRequest *done) {
    const char *who = done->target;
    switch (done->action) {
    case ADMIN_WHO:
        return phrase_of("%s", _("Nobody is connected."));
    case ADMIN_ROOMS:
        return phrase_of("%s", _("No room is open."));
    case ADMIN_BANS:
        return phrase_of("%s", _("Nobody is banned."));
    case ADMIN_CLOSE:
        return phrase_of(_("Room %s is closed."), done->code);
    case ADMIN_KICK:
        return phrase_of(_("%s was removed from their games, and may come back."), who);
    case ADMIN_MUTE:
        return phrase_of(_("%s can no longer chat."), who);
    case ADMIN_UNMUTE:
        return phrase_of(_("%s can chat again."), who);
    case ADMIN_RENAME:
        return phrase_of(_("%s is now called %s."), who, done->name);
    case ADMIN_BAN:
        return phrase_of(done->address ? _("Everyone at the address of %s is banned.")
                                       : _("%s is banned."),
                         who);
    case ADMIN_UNBAN:
        return phrase_of(_("The ban of %s is lifted."), who);
    default:
        return phrase_of("%s", _("Everyone who is connected has been told."));
    }
}

bool admin_output_show(AdminOutput *output, const AdminRequest *done, const char *csv_file) {
    Phrase why;
    if (done->action == ADMIN_EXPORT)
        return csv_save_rows(buffer_text(&output->csv), csv_file, &why) || print_problem(why);
    Buffer text = {0};
    if (output->table.count)
        grid_write(&output->table, ~0U, &text);
    else
        append_line(&text, phrase_outcome(done));
    return print_report(&text, false);
}

void admin_output_free(AdminOutput *output) {
    grid_free(&output->table);
    buffer_free(&output->csv);
}
