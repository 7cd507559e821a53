/* parcel_files.h: the parcels in the store, with a file for each class. */
#pragma once

#include "front/cache/parcel.h"

typedef struct ParcelFiles ParcelFiles;

/* Only the files of one `scope` are seen. */
ParcelFiles *parcel_files_open(const char *folder, Digest scope);

/* Writes what is still unwritten. */
void parcel_files_close(ParcelFiles *files);

/* False if there is none. It lasts until another takes its key. */
bool parcel_files_find(ParcelFiles *files, ParcelKey key, Parcel *parcel);

/* Files are written every few seconds, so a run that is stopped keeps most of its work. */
void parcel_files_put(ParcelFiles *files, ParcelKey key, GVariant *packed);
