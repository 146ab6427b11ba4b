//! The house rules.

mod abilities;
mod activation;
mod attack;
mod charge;
mod climb;
mod deeds;
mod deployment;
mod engagement;
mod knock_back;
mod large_bases;
mod missions;
mod movement;
mod odds;
mod outlook;
mod reform;
mod shooting;
mod skirmishers;
mod terrain;
mod victory;
