import './styles/base.css';
import './styles/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { applyTheme, DEFAULT_THEME } from './lib/theme';
import { clock } from './state/clock.svelte';

applyTheme(DEFAULT_THEME);
clock.tick();
mount(App, { target: document.body });
