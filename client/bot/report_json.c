#include <cjson/cJSON.h>

#include "client/bot/report.h"

static const char *const FAULTS[] = {
    [FAULT_CANNOT_START] = "cannot_start", [FAULT_CRASHED] = "crashed",
    [FAULT_TIMED_OUT] = "timed_out",       [FAULT_FLOODED] = "flooded",
    [FAULT_NONSENSE] = "nonsense",         [FAULT_ILLEGAL] = "illegal_move",
};

static void add_cells(cJSON *object, const char *name, const uint16_t *cells, int count) {
    cJSON *array = cJSON_AddArrayToObject(object, name);
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(array, cJSON_CreateNumber(cells[i]));
}

static void add_blunder(cJSON *report, const char *name, const Blunder *blunder, int move_count) {
    cJSON *object = cJSON_AddObjectToObject(report, name);
    cJSON_AddStringToObject(object, "bot", word_spell(&Mark_words, blunder->bot));
    add_cells(object, "moves", blunder->game.moves, move_count);
    cJSON_AddNumberToObject(object, "move", blunder->index + 1);
    add_cells(object, "best", blunder->verdict.best, blunder->verdict.best_count);
    cJSON_AddStringToObject(object, "why", word_spell(&Why_words, blunder->verdict.why));
    cJSON_AddStringToObject(object, "message", report_explain(blunder).text);
}

static void add_fault(cJSON *report, const Findings *findings) {
    cJSON *object = cJSON_AddObjectToObject(report, "fault");
    const Game *position = &findings->fault_position;
    cJSON_AddStringToObject(object, "kind", FAULTS[findings->fault.fault]);
    add_cells(object, "moves", position->moves, position->move_count);
    cJSON_AddStringToObject(object, "message", findings->fault.explanation.text);
    cJSON_AddStringToObject(object, "stderr", findings->fault.errors.text);
}

void report_as_json(const Findings *findings, Rules rules, Buffer *out) {
    bool has_fault = findings->fault.fault;
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "result",
                            has_fault          ? "misbehaved"
                            : findings->losses ? "beaten"
                                               : "unbeaten");
    cJSON_AddStringToObject(report, "rules", rules_name(rules).text);
    cJSON_AddBoolToObject(report, "proof", !has_fault && !findings->is_sample);
    cJSON_AddNumberToObject(report, "games", findings->games);
    cJSON_AddNumberToObject(report, "wins", findings->wins);
    cJSON_AddNumberToObject(report, "draws", findings->draws);
    cJSON_AddNumberToObject(report, "losses", findings->losses);
    cJSON_AddNumberToObject(report, "slips", findings->slip_count);
    const Blunder *loss = &findings->shortest_loss;
    if (findings->losses)
        add_blunder(report, "shortest_loss", loss, loss->game.move_count);
    if (findings->slip_count)
        add_blunder(report, "first_slip", &findings->first_slip, findings->first_slip.index + 1);
    if (has_fault)
        add_fault(report, findings);
    char *text = must_exist(cJSON_PrintUnformatted(report));
    buffer_printf(out, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(report);
}
