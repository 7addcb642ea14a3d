#pragma once

#include "bundles/ls-bundle-set.h"

/* Whether no bundle provides osgi.ee, and some bundle asks for Java or one of its packages. */
gboolean ls_platform_is_wanted(const LsBundleSet *set);

/* Adds a current Java platform as a bundle, with a note that says so, and returns its index. */
guint32 ls_platform_add(LsBundleSet *set);
