#include "replay/resume_files.h"

#include <inttypes.h>

bool may_keep_runs(const struct sandbox *sandbox)
{
    return settings_keep_progress(sandbox->settings) && sandbox->data_folder.text[0];
}

static struct path storage_name(const struct sandbox *sandbox)
{
    return cart_storage_name(sandbox, sandbox->settings->cart_path);
}

struct path resume_folder(const struct sandbox *sandbox)
{
    return sandbox_data_path(sandbox, "resume");
}

struct path resume_run_path(const struct sandbox *sandbox, int64_t serial)
{
    const struct path name =
        path_format("resume/%s.%" PRId64 RUN_ENDING, storage_name(sandbox).text, serial);
    return sandbox_data_path(sandbox, name.text);
}

struct path quick_save_path(const struct sandbox *sandbox)
{
    const struct path name = path_format("quick/%s" RUN_ENDING, storage_name(sandbox).text);
    return sandbox_data_path(sandbox, name.text);
}

struct run_list resume_list_runs(const struct sandbox *sandbox)
{
    return run_list_read(resume_folder(sandbox).text, storage_name(sandbox).text);
}

bool resume_has_run(const struct host_settings *settings)
{
    const struct sandbox sandbox = {.settings = settings,
                                    .data_folder = sandbox_data_folder(settings)};
    struct run_list list =
        may_keep_runs(&sandbox) ? resume_list_runs(&sandbox) : (struct run_list){0};
    const bool has_run = list.count > 0 && !list.runs[0].is_outdated;
    run_list_free(&list);
    return has_run;
}
