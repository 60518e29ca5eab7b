#include "server/cluster/lease_log.h"

static void log_losses(LeaseLog *log, const Hub *hub) {
    HubTotals totals = hub_totals(hub);
    if (totals.lapses > log->lapses)
        log_event(log->log_level, LOG_ERROR, "lease_lapsed", "server", log_number(log->id).text,
                  "cause", "no write has got through to the database in time");
    if (totals.fences > log->fences)
        log_event(log->log_level, LOG_WARN, "fenced", "server", log_number(log->id).text, "cause",
                  "another server has taken over its rooms");
    log->lapses = totals.lapses;
    log->fences = totals.fences;
}

void lease_log_update(LeaseLog *log, const Hub *hub) {
    log_losses(log, hub);
    ServerId id = hub_server_id(hub);
    HubCounts counts = hub_counts(hub);
    if (id && id != log->id)
        log_event(log->log_level, LOG_INFO, "joined", "server", log_number(id).text, "advertised",
                  log->advertised, "rooms", log_number(counts.rooms).text);
    else if (id && !log->is_serving)
        log_event(log->log_level, LOG_INFO, "serving_again", "server", log_number(id).text);
    if (counts.trunks != log->trunks)
        log_event(log->log_level, LOG_INFO, "trunks", "up", log_number(counts.trunks).text);
    log->id = id ? id : log->id;
    log->is_serving = id;
    log->trunks = counts.trunks;
}

void lease_log_survey(const Survey *survey, LogLevel log_level) {
    if (survey->is_made && survey->servers_taken_over)
        log_event(log_level, LOG_INFO, "took_over", "servers",
                  log_number(survey->servers_taken_over).text, "rooms",
                  log_number(survey->room_count).text, "tournaments",
                  log_number(survey->tournament_count).text);
    if (survey->is_made && survey->damaged_count)
        log_event(log_level, LOG_ERROR, "not_taken_over", "count",
                  log_number(survey->damaged_count).text, "cause",
                  "these rooms or tournaments are damaged, and are left in the database");
}
