# The usual reasons why a file cannot be opened, written or run.

system-not-found = no such file or directory
system-denied = permission denied
system-is-a-folder = it is a directory
system-not-a-folder = a part of the path is not a directory
system-exists = a file is in the way
system-read-only = the disk is read-only
system-full = no space is left on the disk
