#include "client/session/chat.h"

#include <stdio.h>
#include <string.h>

#include "client/words/events.h"
#include "client/words/people.h"

// A restarted server counts from 1 again, so the number alone does not name a line.
static Digest identify(const Chat *line) {
    Phrase whole = phrase_of("%d %s %s", line->number, line->name, line->text);
    return digest_of(whole.text, strlen(whole.text));
}

static bool was_told(const ChatHistory *history, const Chat *line) {
    Digest digest = identify(line);
    for (int i = 0; i < REMEMBERED_LINES; i++)
        if (digest_equal(&history->told[i], &digest))
            return true;
    return false;
}

void chat_note_speaker(ChatHistory *history, const Credentials *ours, const char *id,
                       const char *name) {
    Speakers *speakers = &history->speakers;
    if (!id || strcmp(id, ours->player.text) == 0)
        return;
    int index = 0;
    while (index < speakers->count && strcmp(speakers->items[index].id.text, id) != 0)
        index++;
    if (index == REMEMBERED_SPEAKERS)
        index--;
    else if (index == speakers->count)
        speakers->count++;
    memmove(&speakers->items[1], &speakers->items[0], index * sizeof(Speaker));
    snprintf(speakers->items[0].id.text, sizeof(PlayerId), "%s", id);
    snprintf(speakers->items[0].name, NAME_SIZE, "%s", name);
}

static bool has_namesake(const Speakers *speakers, const Chat *line) {
    for (int i = 0; line->speaker && i < speakers->count; i++)
        if (strcmp(speakers->items[i].id.text, line->speaker) != 0 &&
            names_look_alike(speakers->items[i].name, line->name))
            return true;
    return false;
}

void chat_tell(ChatHistory *history, const Notifier *notifier, const Credentials *ours,
               const Chat *line) {
    history->told[history->told_count++ % REMEMBERED_LINES] = identify(line);
    chat_note_speaker(history, ours, line->speaker, line->name);
    if (!credentials_have_muted(ours, line->speaker))
        notify(notifier, NOTICE_CHAT, phrase_chat(line, has_namesake(&history->speakers, line)));
}

void chat_hold_backlog(ChatHistory *history, const Joined *joined, Arena *backing) {
    arena_free(&history->backing);
    history->backlog = *joined;
    history->backing = arena_move(backing);
}

void chat_tell_backlog(ChatHistory *history, const Notifier *notifier, const Credentials *ours) {
    for (int i = 0; i < history->backlog.chat.count; i++)
        if (!was_told(history, &history->backlog.chat.items[i]))
            chat_tell(history, notifier, ours, &history->backlog.chat.items[i]);
    history->backlog = (Joined){0};
}

void chat_clear(ChatHistory *history) {
    arena_free(&history->backing);
    *history = (ChatHistory){0};
}
