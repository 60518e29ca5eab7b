#include "client/bot/entries/roster.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "client/bot/entries/recipe.h"
#include "client/bot/entries/staging.h"
#include "client/bot/process/run_to_end.h"
#include "client/output/print.h"
#include "client/words/language.h"
#include "common/reason.h"

enum { BUILD_SECONDS = 60 };

// Names.

// The last `parts` parts of the folder's path.
static Phrase name_by_path(const char *folder, int parts) {
    Phrase path = phrase_of("%s", folder);
    char *end = path.text + strlen(path.text), whole[PATH_MAX];
    while (end > path.text + 1 && end[-1] == '/')
        *--end = '\0';
    if (end > path.text && end[-1] == '.' && realpath(folder, whole))
        path = phrase_of("%s", whole);
    const char *start = path.text + strlen(path.text);
    while (start > path.text && (start[-1] != '/' || --parts > 0))
        start--;
    return phrase_of("%s", start);
}

static int count_namesakes(const Roster *roster, int index, int parts, int among) {
    Phrase name = name_by_path(roster->entries[index].folder, parts);
    int count = 0;
    for (int i = 0; i < among; i++)
        count += i != index &&
                 strcmp(name.text, name_by_path(roster->entries[i].folder, parts).text) == 0;
    return count;
}

// Folders of one name are told apart by what is above them, and failing that by a number.
static void name_entry(Roster *roster, int index) {
    enum { MOST_PARTS = 3 };
    Submission *entry = &roster->entries[index];
    int parts = 1;
    while (parts < MOST_PARTS && count_namesakes(roster, index, parts, roster->count))
        parts++;
    int earlier = count_namesakes(roster, index, parts, index);
    bool is_repeated = count_namesakes(roster, index, parts, roster->count);
    Phrase name = name_by_path(entry->folder, is_repeated ? 1 : parts);
    if (earlier)
        phrase_add(&name, "(%d)", earlier + 1);
    entry->name = must_strdup(name.text);
    entry->competitor = (Competitor){bot_name_of(name.text), .spec = &entry->spec};
}

// Opening.

bool roster_takes(const char *operand) {
    struct stat status;
    return stat(operand, &status) != 0 || S_ISDIR(status.st_mode);
}

static void list_entries(Roster *roster) {
    for (char **operand = roster->settings->operands; *operand; operand++) {
        if (!roster_takes(*operand)) {
            print_problem(phrase_of(_("%s is not a folder, so it is left out."), *operand));
            continue;
        }
        roster->entries = must_realloc(roster->entries, (roster->count + 1) * sizeof(Submission));
        roster->entries[roster->count++] = (Submission){.folder = *operand};
        sandbox_hide(&roster->sandbox, *operand);
    }
    for (int i = 0; i < roster->count; i++)
        name_entry(roster, i);
}

bool roster_open(Roster *roster, const BotSettings *settings, Loop *loop) {
    *roster = (Roster){.settings = settings, .loop = loop};
    if (!settings->is_trusted)
        roster->sandbox = sandbox_new();
    list_entries(roster);
    if (!(roster->staging = staging_create(roster->sandbox.user)))
        return print_problem(
            phrase_of(_("Cannot make a temporary folder: %s."), system_reason(errno)));
    sandbox_hide(&roster->sandbox, roster->staging);
    Phrase why;
    if (settings->is_trusted)
        print_problem(phrase_of("%s", _("With --trust, these programs run with all your rights.")));
    else if (!sandbox_works(&roster->sandbox, loop, roster->staging, &why))
        return !loop->is_interrupted &&
               print_problem(phrase_of(
                   _("Other people's programs cannot be confined here (%s). That needs Linux and "
                     "bubblewrap 0.8 or later. Nothing was run: --trust runs them with all your "
                     "rights."),
                   why.text));
    return true;
}

// Preparing.

static Launch launch_of(const Roster *roster, const Submission *entry, SandboxUse use,
                        const Folder *folder, const Recipe *recipe, WordList *line) {
    char **words = use == SANDBOX_BUILD ? recipe->build.words : recipe->run.words;
    Launch launch;
    if (roster->settings->is_trusted) {
        word_list_extend(line, (const char *const *)words);
        launch = (Launch){line->words, .folder = entry->work_folder.bytes};
    } else {
        launch = sandbox_wrap(&roster->sandbox, use, folder->path, recipe->subfolder, words, line);
    }
    launch.memory_mib = use == SANDBOX_BUILD ? BUILD_MEMORY_MIB : BOT_MEMORY_MIB;
    return launch;
}

// A compiler's first complaint is the one to mend.
static Fault fault_of_build(const RunResult *result) {
    enum { SHOWN_LINES = 6 };
    char *output = result->output.bytes;
    char *end = output;
    for (int i = 0; i < SHOWN_LINES && strchr(end, '\n'); i++)
        end = strchr(end, '\n') + 1;
    *end = '\0';
    Phrase why = result->end.exceeded_memory
                     ? phrase_of(_("Compiling it took more than %d MiB."), BUILD_MEMORY_MIB)
                 : !result->end.has_ended && !*output
                     ? phrase_of(_("Compiling it took more than %d seconds."), BUILD_SECONDS)
                     : phrase_of("%s", _("It does not compile."));
    return (Fault){FAULT_CANNOT_BUILD, why, fault_errors_of(output)};
}

static void build(const Roster *roster, Submission *entry, const Folder *folder,
                  const Recipe *recipe) {
    WordList line = {0};
    Launch launch = launch_of(roster, entry, SANDBOX_BUILD, folder, recipe, &line);
    RunResult result = run_to_end(roster->loop, launch, BUILD_SECONDS * 1000);
    if (result.start_error)
        entry->fault = fault_of_start(&launch, result.start_error);
    else if (!result.has_succeeded)
        entry->fault = fault_of_build(&result);
    buffer_free(&result.output);
    word_list_free(&line);
}

static void prepare_program(const Roster *roster, Submission *entry, const Folder *folder,
                            const char *main_file) {
    Recipe recipe = recipe_of(folder, main_file);
    buffer_printf(&entry->work_folder, "%s/%s", folder->path, recipe.subfolder);
    if (recipe.build.count)
        build(roster, entry, folder, &recipe);
    entry->spec = settings_spec(roster->settings, NULL, 0);
    entry->spec.launch = launch_of(roster, entry, SANDBOX_PLAY, folder, &recipe, &entry->command);
    entry->spec.launch.is_verbose = roster->settings->is_verbose;
    // Node sends each line at once to a pipe too, and on a terminal it would colour them.
    entry->spec.launch.needs_pipe = source_language(main_file) == LANGUAGE_JAVASCRIPT;
    recipe_free(&recipe);
}

static void prepare(const Roster *roster, int index) {
    Submission *entry = &roster->entries[index];
    Buffer path = {0};
    buffer_printf(&path, "%s/%d", roster->staging, index);
    Folder folder = {.path = path.bytes};
    Phrase why;
    const char *main_file =
        staging_copy(entry->folder, folder.path, roster->sandbox.user, &folder.files, &why)
            ? source_find_main(&folder, &why)
            : NULL;
    if (main_file)
        prepare_program(roster, entry, &folder, main_file);
    else
        entry->fault = (Fault){FAULT_CANNOT_START, .explanation = why};
    word_list_free(&folder.files);
    buffer_free(&path);
}

bool roster_prepare(Roster *roster, Progressbar *bar) {
    for (int i = 0; i < roster->count && !roster->loop->is_interrupted; i++) {
        progress_show(bar, i, roster->count, phrase_of(_("Preparing %s"), roster->entries[i].name));
        prepare(roster, i);
    }
    return !roster->loop->is_interrupted;
}

void roster_free(Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        Submission *entry = &roster->entries[i];
        free(entry->name);
        word_list_free(&entry->command);
        buffer_free(&entry->work_folder);
    }
    free(roster->entries);
    staging_remove(roster->staging);
    sandbox_free(&roster->sandbox);
}
