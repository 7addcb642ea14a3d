executable('resolve-step', 'resolve-step.c', dependencies: core_dep)
