#include "server/net/refusals.h"

enum { LOG_EVERY_MS = 60000 };

void refusals_note(Refusals *refusals, Cause cause, Ip ip, LogLevel log_level, uint64_t now_ms) {
    bool is_by_address = cause == CAUSE_ADDRESS_CONNECTIONS;
    RefusalCount *count = is_by_address ? &refusals->by_address : &refusals->by_server;
    count->total++;
    if (now_ms < count->next_log_at)
        return;
    log_event(log_level, LOG_WARN, "connections_refused", "cause", word_spell(&Cause_words, cause),
              "count", log_number(count->total - count->logged).text, "address", ip_text(ip).text,
              "limit",
              is_by_address ? "--per-address, or 90% of the free --max-connections"
                            : "--max-connections, or the open-file limit");
    count->logged = count->total;
    count->next_log_at = now_ms + LOG_EVERY_MS;
}
