#include "client/organiser/creating.h"

#include <stdlib.h>

#include "client/net/token.h"
#include "client/organiser/showing.h"
#include "client/output/print.h"
#include "client/words/language.h"
#include "common/process.h"
#include "common/rules/notation.h"

// What is assumed of a class, where a suggestion is needed and nothing is said.
enum { USUAL_PLAYERS = 30, USUAL_MINUTES = 45 };

// What the request points to.
typedef struct {
    uint16_t opening[MAX_CELLS];
    Secret password;
    char token[NEW_TOKEN_SIZE];
} FormValues;

// Whether the moves are legal is for the server to say.
static bool read_opening(CliCall *call, const char *text, OrganiseRequest *form, uint16_t *cells) {
    Rules rules = rules_or_classic(form->rules);
    int count = 0;
    for (NotationWord word; *(word = notation_next_word(&text)).text;) {
        int cell;
        if (count == MAX_CELLS || notation_parse(word.text, rules.width, rules.height, &cell))
            return cli_refuse(call, _("%s is not a cell of this board."), word.text);
        cells[count++] = (uint16_t)cell;
    }
    form->moves = (Cells){count ? cells : NULL, count};
    return true;
}

static bool read_entry_password(CliCall *call, const char *path, Secret *password) {
    Buffer error = {0};
    bool is_read = secret_file_read(path, password, &error) || cli_refuse(call, "%s", error.bytes);
    buffer_free(&error);
    return is_read;
}

static bool fill_form(CliCall *call, OrganiserOptions *options, FormValues *values) {
    OrganiseRequest *form = &options->form;
    const Plan *plan = &options->common.plan;
    token_make(values->token);
    form->new_token = values->token;
    form->name = form->name ? form->name : _("Tournament");
    form->rules = plan->rules;
    form->clock = plan->clock.initial_ms ? &plan->clock : NULL;
    form->rated = plan->is_rated;
    form->private = plan->is_private;
    form->auto_ = (MaybeBool){options->is_manual, false};
    form->password = options->entry_password_file ? values->password.text : NULL;
    if (form->clock && form->untimed)
        return cli_refuse(call, _("%s does not go with %s."), "--untimed", "--clock");
    if (form->rounds && !form->format)
        form->format = FORMAT_SWISS;
    if (form->rounds && form->format != FORMAT_SWISS)
        return cli_refuse(call, _("Only a Swiss tournament takes --rounds."));
    return (!options->opening || read_opening(call, options->opening, form, values->opening)) &&
           (!form->password ||
            read_entry_password(call, options->entry_password_file, &values->password));
}

// Fills in what the organiser has left open, and says so.
static bool take_suggestion(Desk *desk, OrganiseRequest *form, int players) {
    SuggestRequest request = {.players = players ? players : USUAL_PLAYERS,
                              .minutes = form->minutes ? form->minutes : USUAL_MINUTES,
                              .rules = form->rules,
                              .format = form->format};
    const Message *answer = errand_ask(
        desk->errand, (Request){REQUEST_SUGGEST, .body.suggest = request}, MESSAGE_SUGGESTION);
    if (!answer)
        return false;
    const Suggestion *suggestion = &answer->body.suggestion;
    append_line(&desk->output,
                phrase_of(_("Planned for %d players and %d minutes. For others, give --players and "
                            "--minutes."),
                          request.players, request.minutes));
    form->format = suggestion->format;
    form->games = form->games ? form->games : suggestion->games;
    form->clock = form->clock || form->untimed ? form->clock : suggestion->clock;
    // Unless the number of players was given, the rounds go by those who do come.
    if (form->format == FORMAT_SWISS && !form->rounds && players)
        form->rounds = suggestion->rounds;
    form->minutes = form->format == FORMAT_ARENA ? suggestion->minutes : 0;
    return true;
}

static void organise(Desk *desk, OrganiseRequest form) {
    const Message *answer = errand_ask(
        desk->errand, (Request){REQUEST_ORGANISE, .body.organise = form}, MESSAGE_ORGANISED);
    if (!answer)
        return;
    KeptTournament *kept = &desk->tournament;
    RoomCode code;
    if (!room_code_parse(answer->body.organised.tournament, &code)) {
        desk_fail(desk, phrase_of("%s", _("The server's answer makes no sense.")));
        return;
    }
    kept->place.room = room_code_text(code);
    snprintf(kept->place.token, sizeof kept->place.token, "%s", answer->body.organised.token);
    snprintf(kept->name, sizeof kept->name, "%s", form.name);
    desk_keep(desk);
    show_link(desk, false);
    show_standings(desk);
}

int create_tournament(CliCall *call, OrganiserOptions *options) {
    FormValues values;
    if (!fill_form(call, options, &values))
        return EXIT_USAGE;
    OrganiseRequest form = options->form;
    bool wants_suggestion =
        !form.format || options->expected_players || (form.minutes && form.format != FORMAT_ARENA);
    Desk desk;
    desk_open(&desk, &options->common, &(Destination){0});
    if (!wants_suggestion || take_suggestion(&desk, &form, options->expected_players))
        organise(&desk, form);
    return desk_close(&desk);
}
