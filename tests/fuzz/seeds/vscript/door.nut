IncludeScript("lib/doors") // a comment
/* another */ local quote = '\"', path = @"models\door.mdl"
# and one more
self.SetModel("models/" + name + ".mdl"); EmitSoundOn(`Door.Open`, self)
