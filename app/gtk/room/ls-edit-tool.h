#pragma once

#include "gtk/room/ls-room-plan.h"

/* Draws, moves and deletes solids, and is the bar with the controls for that. It emits "changed"
 * whenever its edits, its draft or what it holds may have. */
#define LS_TYPE_EDIT_TOOL (ls_edit_tool_get_type())
G_DECLARE_FINAL_TYPE(LsEditTool, ls_edit_tool, LS, EDIT_TOOL, GtkBox)

typedef enum {
    LS_EDIT_OFF,
    LS_EDIT_DRAW,
    LS_EDIT_MOVE,
} LsEditMode;

/* Adds its actions to @controller, which must outlive it. */
LsEditTool *ls_edit_tool_new(LsController *controller);

void ls_edit_tool_set_mode(LsEditTool *self, LsEditMode mode);
void ls_edit_tool_fill_plan(LsEditTool *self, LsRoomPlan *plan);

/* Call it for a new view, and say whether that @was_read from the file. */
void ls_edit_tool_follow(LsEditTool *self, gboolean was_read);
void ls_edit_tool_follow_selection(LsEditTool *self);

gboolean ls_edit_tool_handle_pointer(LsEditTool *self, const LsPointerEvent *event);
void ls_edit_tool_draw_overlay(LsEditTool *self, cairo_t *cr, const LsFrame *frame);

/* Gives up a drag or an unfinished polygon. FALSE when there was neither. */
gboolean ls_edit_tool_cancel(LsEditTool *self);

/* The last corner of an unfinished polygon, or else the selected solid. */
gboolean ls_edit_tool_can_delete(LsEditTool *self);
void ls_edit_tool_delete(LsEditTool *self);

gboolean ls_edit_tool_is_unsaved(LsEditTool *self);
void ls_edit_tool_mark_saved(LsEditTool *self);

/* Drops the edits and their history. */
void ls_edit_tool_discard(LsEditTool *self);
