#include "client/bot/match/director.h"

#include <stdio.h>

#include "client/values/features.h"
#include "client/words/language.h"
#include "client/words/refusals.h"

static void reach(Director *director, DirectorStage stage) {
    if (stage > director->stage)
        director->stage = stage;
    uv_stop(director->timer.loop);
}

static void on_failed(void *owner, const char *why) {
    Director *director = owner;
    director->why = phrase_of("%s", why);
    reach(director, STAGE_FAILED);
}

// Whatever is unanswered at a loss is sent again, and each of these is safe to repeat.
static void act(Director *director) {
    const char *code = director->tournament.room.text;
    Request request = {REQUEST_DIRECT,
                       .body.direct = {code, director->token, .action = director->wish}};
    if (!*code) {
        request = (Request){REQUEST_ORGANISE, .body.organise = director->terms};
        request.body.organise.new_token = director->token;
    } else if (!director->is_following) {
        request = (Request){REQUEST_FOLLOW, .body.follow.tournament = code};
    } else if (!director->wish) {
        return;
    }
    if (director->is_online && !director->awaited_id && director->stage < STAGE_FINISHED) {
        director->awaited_type = request.type;
        director->awaited_id = link_send(director->link, request);
    }
}

static void look_again(uv_timer_t *timer) {
    Director *director = timer->data;
    director->awaited_id = 0;
    act(director);
}

void director_order(Director *director, DirectAction action) {
    director->wish = action;
    act(director);
}

static void take_standings(Director *director, const StandingsPage *standings) {
    director->round = standings->round;
    director->rounds = standings->rounds;
    if (standings->status != TOURNAMENT_OPEN && director->wish == DIRECT_START)
        director->wish = DIRECT_NONE;
    if (director->hurries && !director->wish && standings->next_round_ms.set)
        director_order(director, DIRECT_NEXT);
    reach(director, standings->status == TOURNAMENT_FINISHED    ? STAGE_FINISHED
                    : standings->status != TOURNAMENT_OPEN      ? STAGE_RUNNING
                    : standings->entrants >= director->entrants ? STAGE_FULL
                                                                : STAGE_OPEN);
}

// A `next` may find that the round has started by itself.
static void take_reply(Director *director, const Message *reply) {
    const Refusal *refusal = reply->type == MESSAGE_ERROR ? &reply->body.error : NULL;
    if (refusal && refusal->code == ERROR_RATE_LIMITED) {
        uv_timer_start(&director->timer, look_again, refusal->retry_ms + 1, 0);
        return;
    }
    director->awaited_id = 0;
    if (director->awaited_type == REQUEST_DIRECT && director->wish == DIRECT_NEXT)
        director->wish = DIRECT_NONE;
    if (refusal && (director->awaited_type != REQUEST_DIRECT || director->wish == DIRECT_START))
        on_failed(director, phrase_refusal(refusal, (RefusedSubject){"", "", 0}).text);
    else if (reply->type == MESSAGE_ORGANISED)
        snprintf(director->tournament.room.text, sizeof director->tournament.room.text, "%s",
                 reply->body.organised.tournament);
    else if (director->awaited_type == REQUEST_FOLLOW)
        director->is_following = true;
    else
        return; // the standings that an order caused follow
    act(director);
}

static void on_message(void *owner, const Message *message, Arena *backing) {
    (void)backing;
    Director *director = owner;
    if (message->id.kind == ID_NUMBER && message->id.number == director->awaited_id) {
        take_reply(director, message);
    } else if (message->type == MESSAGE_STANDINGS) {
        take_standings(director, &message->body.standings);
        if (director->wish == DIRECT_FINISH)
            act(director);
    } else if (message->type == MESSAGE_CANCELLED) {
        on_failed(director, _("The tournament has been deleted."));
    }
}

static void on_ready(void *owner, const Welcome *welcome) {
    Director *director = owner;
    director->is_online = true;
    if (welcome->url)
        address_parse(welcome->url, &director->tournament.address);
    if (!features_of(welcome).has_tournaments)
        on_failed(director, _("This server holds no tournaments."));
    act(director);
}

static void on_lost(void *owner, const char *why, int failed_tries) {
    (void)why, (void)failed_tries;
    Director *director = owner;
    director->is_online = director->is_following = false;
    director->awaited_id = 0;
    uv_timer_stop(&director->timer);
}

void director_start(Director *director, uv_loop_t *loop, const LinkSettings *settings) {
    static const LinkEvents EVENTS = {
        .on_ready = on_ready, .on_message = on_message, .on_lost = on_lost, .on_failed = on_failed};
    director->tournament = (Destination){settings->address, .is_tournament = true};
    token_make(director->token);
    uv_timer_init(loop, &director->timer);
    director->timer.data = director;
    director->link = link_open(loop, settings, &EVENTS, director);
}

void director_stop(Director *director) {
    link_close(director->link);
    uv_close((uv_handle_t *)&director->timer, NULL);
}
