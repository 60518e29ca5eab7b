#include <stdio.h>
#include <string.h>

#include "client/line/commands.h"
#include "client/line/view.h"
#include "client/words/language.h"
#include "client/words/phrases.h"

static void show_rooms(View *view, bool is_numbered) {
    const RoomPage *page = &view->model->rooms;
    int count =
        is_numbered && page->rooms.count > MAX_SHOWN_ROOMS ? MAX_SHOWN_ROOMS : page->rooms.count;
    if (count == 0)
        console_say(view->console, phrase_of(_("There are no open rooms at %s."),
                                             address_text(&view->model->server).text));
    for (int i = 0; i < count; i++) {
        const RoomSummary *room = &page->rooms.items[i];
        Phrase line = phrase_listed_room(room);
        console_say(view->console, is_numbered ? phrase_of("%3d  %s", i + 1, line.text) : line);
        if (is_numbered)
            snprintf(view->lobby.rooms[view->lobby.count++].text, sizeof(RoomCodeText), "%s",
                     room->room);
    }
    if (page->next || count < page->rooms.count)
        console_say(view->console, phrase_of(_("These are only the newest %d rooms."), count));
}

Phrase line_lobby_prompt(View *view) {
    bool is_from_menu = view->options->plan.goal == GOAL_MENU;
    if (!view->lobby.is_shown)
        show_rooms(view, is_from_menu);
    view->lobby.is_shown = true;
    if (is_from_menu)
        return phrase_of(_("A room's number (w NUMBER to watch), Enter to look again, or q:"));
    session_leave(view->session, LEAVE_FOR_GOOD);
    return (Phrase){0};
}

// The list may have changed since its numbers were shown.
static void enter(View *view, const char *code, bool only_to_watch) {
    const RoomPage *page = &view->model->rooms;
    for (int i = 0; i < page->rooms.count; i++) {
        if (strcmp(page->rooms.items[i].room, code) == 0) {
            session_enter_listed(view->session, i, only_to_watch);
            return;
        }
    }
    console_say(view->console, phrase_of(_("The room has closed.")));
}

void line_lobby_answer(View *view, const char *line) {
    const char *watched = command_match(line, N_("watch w"));
    int number = command_number(watched ? watched : line, 1, view->lobby.count);
    if (number > 0)
        enter(view, view->lobby.rooms[number - 1].text, watched);
    else if (command_is_quit(line))
        session_leave(view->session, LEAVE_FOR_GOOD);
    else if (*line)
        console_say(view->console, phrase_of(_("That is not one of the choices.")));
    else
        view->lobby = (LobbyState){0};
}
