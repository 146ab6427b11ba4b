//! The house rules.

mod activation;
mod attack;
mod charge;
mod climb;
mod deployment;
mod engagement;
mod knock_back;
mod movement;
mod odds;
mod outlook;
mod reform;
mod shooting;
mod skirmishers;
mod victory;
