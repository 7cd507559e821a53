/* parcel.h: one result as the cache keeps it, be that a subject's entry or a value of inference. */
#pragma once

#include "front/cache/anchor.h"

/* What the facts of a parcel came to when it was made. */
typedef struct Sums {
  Digest answers; /* of those that are no values of inference, and so are cheap to ask again */
  Digest all;
} Sums;

/* Stored as it is. */
typedef struct ParcelHead {
  Sums sums;
  Digest value;   /* of inference */
  Digest program; /* of an entry: the latest program in which it was seen to hold */
  Digest inputs;  /* of an entry for which a witness was sought; else zeroed */
  double seconds; /* that the entry took */
} ParcelHead;

typedef struct Parcel {
  ParcelHead head;
  FactList facts;       /* that it rests on */
  FactList mentions;    /* those of the value */
  LIST(Anchor) anchors; /* for each place that the entry shows */
  const char *entry;    /* in JSON; empty for a value */
} Parcel;

/* Where a parcel is kept. */
typedef struct ParcelKey {
  uint64_t class; /* the stable name of the one that has its file */
  uint64_t key;
} ParcelKey;

#define PARCEL_TYPE "(aya(tt)a(tt)a((tt)uu)s)"

/* A floating reference. */
GVariant *parcel_pack(Parcel parcel);

/* It points into `packed`. */
Parcel parcel_unpack(GVariant *packed);
