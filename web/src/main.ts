import { mount } from 'svelte';
import App from './App.svelte';
import './theme.css';
import { ignoreDoubleClicks } from './ui/double-clicks';

const target = document.getElementById('app');
if (!target) throw new Error('index.html has no #app element');

ignoreDoubleClicks();
mount(App, { target });
