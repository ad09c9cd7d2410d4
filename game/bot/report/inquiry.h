// What the files that work out a BotStop share. stop.h is their interface.
#pragma once

#include "bot/navigation/route.h"
#include "bot/planning/choice.h"
#include "bot/report/words.h"

typedef struct {
    const World *world;
    const BotWatch *watch; // may be NULL
    BotContext context;
    Flood flood;
    Route route;
    Task task; // what it was trying to do
    BotStop stop;
    Text why; // the end of the sentence
} Inquiry;

// Sets the reason and the cause, and adds the cause's description to `why` between two texts.
void inquiry_blame(Inquiry *inquiry, StopReason reason, const char *before, StopThing cause,
                   const char *after);

// Sets the route's points to the flood's whole path to the cell, through any teleporters.
void inquiry_trace(Inquiry *inquiry, int cell);

// These set the reason, and say why.
void inquire_into_blow(Inquiry *inquiry, const Blow *blow);
void inquire_into_loss(Inquiry *inquiry);      // unless it was lost as impossible
void inquire_into_no_way(Inquiry *inquiry);    // for a task that is out of reach
void inquire_into_hindrance(Inquiry *inquiry); // for one that the route leads to
void inquire_into_waiting(Inquiry *inquiry);   // when the goal gives nothing to do
