import { mount } from 'svelte';
import App from './App.svelte';
import { followOtherTabs } from './storage/list.svelte';
import './theme.css';
import { acceptDecimalCommas } from './ui/decimal-commas';
import { ignoreDoubleTaps } from './ui/double-taps';

const target = document.getElementById('app');
if (!target) throw new Error('index.html has no #app element');

followOtherTabs();
acceptDecimalCommas();
ignoreDoubleTaps();
mount(App, { target });
