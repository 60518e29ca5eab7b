// Choosing whose chat not to see. The server knows nothing of it.

#include "client/session/asking.h"
#include "client/session/session.h"
#include "client/words/language.h"
#include "client/words/people.h"

static Phrase name_among(const Speakers *speakers, const Speaker *speaker) {
    for (int i = 0; i < speakers->count; i++)
        if (&speakers->items[i] != speaker &&
            names_look_alike(speakers->items[i].name, speaker->name))
            return phrase_tagged_name(speaker->name, speaker->id.text);
    return phrase_given_name(speaker->name);
}

static void take_choice(Session *session, const char *answer) {
    if (!answer)
        return;
    Route *route = &session->route;
    const Speakers *offered = &session->chat.offered;
    const Speaker *speaker = &offered->items[prompt_choice_of(&session->model.prompt, answer)];
    bool mutes = !credentials_have_muted(&route->credentials, speaker->id.text);
    credentials_mute(&route->credentials, speaker->id.text, mutes);
    credentials_set_muted(&route->destination.address, speaker->id.text, mutes);
    Phrase name = name_among(offered, speaker);
    if (mutes)
        session_tell(session, NOTICE_MUTED,
                     phrase_of(_("You will not see what %s says, in any room."), name.text));
    else
        session_tell(session, NOTICE_INFO,
                     phrase_of(_("You will see what %s says again."), name.text));
}

void session_choose_muted(Session *session) {
    ChatHistory *chat = &session->chat;
    const Player *opponent = room_opponent(&session->model.room);
    if (!session_begin_in(session, SCENE_ROOM))
        return;
    if (opponent && chat->speakers.count == 0)
        chat_note_speaker(chat, &session->route.credentials, opponent->player, opponent->name);
    chat->offered = chat->speakers;
    Prompt prompt = {PROMPT_CHOICE, .title = _("Mute someone")};
    for (int i = 0; i < chat->offered.count; i++) {
        const Speaker *speaker = &chat->offered.items[i];
        Phrase name = name_among(&chat->offered, speaker);
        prompt_add_choice(&prompt,
                          credentials_have_muted(&session->route.credentials, speaker->id.text)
                              ? phrase_of(_("Unmute %s"), name.text)
                              : phrase_of(_("Mute %s"), name.text));
    }
    if (prompt.choice_count > 0)
        asking_open(session, prompt, take_choice);
    else
        session_complain(session, _("There is nobody here to mute."));
}
