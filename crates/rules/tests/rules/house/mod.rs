//! The house rules.

mod abilities;
mod activation;
mod attack;
mod charge;
mod climb;
mod deeds;
mod defeat;
mod deployment;
mod engagement;
mod hire;
mod knock_back;
mod large_bases;
mod missions;
mod movement;
mod odds;
mod outlook;
mod parting;
mod reform;
mod shooting;
mod shuffle;
mod skirmishers;
mod terrain;
mod victory;
