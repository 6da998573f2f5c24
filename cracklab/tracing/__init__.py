"""Following and filling cracks from the photo's grey levels alone, for where the model saw nothing."""
