"""The scenes, dialogs and effects that every game's screens are made from."""
