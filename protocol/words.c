#include "protocol/words.h"

#include <strings.h>

#include "common/memory.h"
#include "protocol/tournament_words.h"

#define WORDS(Type, ...)                                             \
    static const char *const Type##_spellings[] = {"", __VA_ARGS__}; \
    const Words Type##_words = {Type##_spellings, COUNT_OF(Type##_spellings)}

WORDS(Mark, [MARK_X] = "x", [MARK_O] = "o");

WORDS(Seat, [SEAT_X] = "x", [SEAT_O] = "o", [SEAT_BOTH] = "both", [SEAT_SPECTATOR] = "spectator");

WORDS(Status, [STATUS_WAITING] = "waiting", [STATUS_PLAYING] = "playing", [STATUS_OVER] = "over");

WORDS(OfferKind, [OFFER_REMATCH] = "rematch", [OFFER_DRAW] = "draw", [OFFER_TAKEBACK] = "takeback");

WORDS(Reason, [REASON_LINE] = "line", [REASON_FULL] = "full", [REASON_COUNT] = "count",
      [REASON_RESIGNED] = "resigned", [REASON_AGREED] = "agreed", [REASON_TIMEOUT] = "timeout",
      [REASON_ABANDONED] = "abandoned", [REASON_ABORTED] = "aborted");

WORDS(ByeReason, [BYE_SHUTDOWN] = "shutdown", [BYE_TIMEOUT] = "timeout", [BYE_REFUSED] = "refused",
      [BYE_STORAGE_FAILED] = "storage_failed");

WORDS(Level, [LEVEL_RANDOM] = "random", [LEVEL_EASY] = "easy", [LEVEL_MEDIUM] = "medium",
      [LEVEL_BEST] = "best");

WORDS(AnyLevel, [LEVEL_RANDOM] = "random", [LEVEL_EASY] = "easy", [LEVEL_MEDIUM] = "medium",
      [LEVEL_BEST] = "best", [LEVEL_FIRST_STRENGTH] = "strength-1", "strength-2", "strength-3",
      "strength-4", "strength-5", "strength-6", "strength-7", "strength-8", "strength-9",
      "strength-10");

WORDS(Outlook, [OUTLOOK_LOSS] = "loss", [OUTLOOK_DRAW] = "draw", [OUTLOOK_WIN] = "win");

WORDS(Why, [WHY_MISSED_WIN] = "missed_win", [WHY_MISSED_BLOCK] = "missed_block",
      [WHY_ALLOWED_FORK] = "allowed_fork", [WHY_MISSED_FORK] = "missed_fork",
      [WHY_MADE_LINE] = "made_line", [WHY_ALLOWED_FORCED_WIN] = "allowed_forced_win",
      [WHY_MISSED_FORCED_WIN] = "missed_forced_win", [WHY_LOST_GROUND] = "lost_ground");

WORDS(Permission, [MAY_MOVE] = "move", [MAY_RESIGN] = "resign", [MAY_DRAW] = "draw",
      [MAY_TAKEBACK] = "takeback", [MAY_REMATCH] = "rematch", [MAY_ACCEPT] = "accept",
      [MAY_DECLINE] = "decline", [MAY_WITHDRAW] = "withdraw", [MAY_CLAIM] = "claim",
      [MAY_HINT] = "hint");

WORDS(CountdownKind, [COUNTDOWN_ABORT] = "abort", [COUNTDOWN_CLAIM] = "claim",
      [COUNTDOWN_FLAG] = "flag", [COUNTDOWN_RESUME] = "resume", [COUNTDOWN_MOVE] = "move",
      [COUNTDOWN_FORFEIT] = "forfeit", [COUNTDOWN_FIRST_MOVE] = "first_move",
      [COUNTDOWN_NEXT_GAME] = "next_game");

WORDS(AdminAction, [ADMIN_LOGIN] = "login", [ADMIN_WHO] = "who", [ADMIN_ROOMS] = "rooms",
      [ADMIN_BANS] = "bans", [ADMIN_EXPORT] = "export", [ADMIN_CLOSE] = "close",
      [ADMIN_KICK] = "kick", [ADMIN_MUTE] = "mute", [ADMIN_UNMUTE] = "unmute",
      [ADMIN_RENAME] = "rename", [ADMIN_BAN] = "ban", [ADMIN_UNBAN] = "unban",
      [ADMIN_ANNOUNCE] = "announce");

WORDS(Format, [FORMAT_ROUND_ROBIN] = "round-robin", [FORMAT_SWISS] = "swiss",
      [FORMAT_KNOCKOUT] = "knockout", [FORMAT_ARENA] = "arena");

WORDS(TournamentStatus, [TOURNAMENT_OPEN] = "open", [TOURNAMENT_RUNNING] = "running",
      [TOURNAMENT_PAUSED] = "paused", [TOURNAMENT_FINISHED] = "finished");

WORDS(StopReason, [STOP_COMPLETE] = "complete", [STOP_ORGANISER] = "organiser",
      [STOP_NO_PAIRING] = "no_pairing", [STOP_TOO_FEW] = "too_few", [STOP_LIMIT] = "limit",
      [STOP_DESERTED] = "deserted");

WORDS(DirectAction, [DIRECT_START] = "start", [DIRECT_NEXT] = "next", [DIRECT_PAUSE] = "pause",
      [DIRECT_RESUME] = "resume", [DIRECT_FINISH] = "finish", [DIRECT_REMOVE] = "remove",
      [DIRECT_RENAME] = "rename", [DIRECT_ADJUDICATE] = "adjudicate",
      [DIRECT_REINSTATE] = "reinstate", [DIRECT_CHAT_ON] = "chat_on",
      [DIRECT_CHAT_OFF] = "chat_off", [DIRECT_MANUAL] = "manual", [DIRECT_AUTO] = "auto");

WORDS(EntrantStatus, [ENTRANT_IN] = "in", [ENTRANT_SITTING_OUT] = "sitting_out",
      [ENTRANT_WITHDRAWN] = "withdrawn", [ENTRANT_REMOVED] = "removed",
      [ENTRANT_ELIMINATED] = "eliminated");

WORDS(PairingResult, [POINT_TO_X] = "x", [POINT_TO_O] = "o", [POINT_SHARED] = "draw",
      [POINT_TO_NOBODY] = "none");

WORDS(PairingEnd, [PAIRING_PLAYED] = "played", [PAIRING_BYE] = "bye", [PAIRING_FORFEIT] = "forfeit",
      [PAIRING_ABSENT] = "absent", [PAIRING_LEFT] = "left", [PAIRING_RULED] = "ruled",
      [PAIRING_CALLED_OFF] = "called_off");

WORDS(WhatNext, [NEXT_START] = "start", [NEXT_PLAY] = "play", [NEXT_ROUND] = "round",
      [NEXT_OPPONENT] = "opponent", [NEXT_RESUME] = "resume", [NEXT_ENTER] = "enter",
      [NEXT_REINSTATE] = "reinstate", [NEXT_RESULTS] = "results", [NEXT_NOTHING] = "nothing");

WORDS(SheetKind, [SHEET_STANDINGS] = "standings", [SHEET_GAMES] = "games");

static const char *const CAUSE_SPELLINGS[] = {
    "",
#define CAUSE(constant, word, code, sentence) word,
#include "protocol/causes.def"
#undef CAUSE
};
const Words Cause_words = {CAUSE_SPELLINGS, COUNT_OF(CAUSE_SPELLINGS)};

static const struct {
    ErrorCode code;
    const char *sentence;
} CAUSES[] = {
    {ERROR_NONE, ""},
#define CAUSE(constant, word, code, sentence) {ERROR_##code, sentence},
#include "protocol/causes.def"
#undef CAUSE
};

ErrorCode cause_code(Cause cause) {
    return CAUSES[cause].code;
}

const char *cause_sentence(Cause cause) {
    return CAUSES[cause].sentence;
}

static const char *const MOTIF_SPELLINGS[] = {
    "",
#define MOTIF(constant, word, clause, lesson) word,
#include "common/engine/motifs.def"
#undef MOTIF
};
const Words Motif_words = {MOTIF_SPELLINGS, COUNT_OF(MOTIF_SPELLINGS)};

static const struct {
    const char *clause, *lesson;
} MOTIFS[] = {
    {"", ""},
#define MOTIF(constant, word, clause, lesson) {clause, lesson},
#include "common/engine/motifs.def"
#undef MOTIF
};

const char *motif_clause(Motif motif) {
    return MOTIFS[motif].clause;
}

const char *motif_lesson(Motif motif) {
    return MOTIFS[motif].lesson;
}

static const char *const ERROR_SPELLINGS[] = {
    "",
#define ERROR(constant, code, when) code,
#include "protocol/errors.def"
#undef ERROR
};
const Words ErrorCode_words = {ERROR_SPELLINGS, COUNT_OF(ERROR_SPELLINGS)};

const char *word_spell(const Words *words, int value) {
    return words->spellings[value > 0 && value < words->count ? value : 0];
}

int word_parse(const Words *words, const char *text) {
    for (int value = 1; value < words->count; value++)
        if (strcasecmp(text, words->spellings[value]) == 0)
            return value;
    return 0;
}

Reason reason_of(Ending ending) {
    static const Reason REASONS[] = {
        [ENDING_LINE] = REASON_LINE, [ENDING_FULL] = REASON_FULL, [ENDING_COUNT] = REASON_COUNT};
    return REASONS[ending];
}
